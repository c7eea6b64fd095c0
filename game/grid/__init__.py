"""Squares, boards, step costs, search and sight. Knows no rule system."""
