"""The window: screens, widgets and input. It reads offers, previews and events."""
