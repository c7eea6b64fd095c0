import os


def X(k, d=0):
    return float(os.environ.get(k, d))
