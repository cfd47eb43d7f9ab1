"""Phones as order sheets: what each is shown, and the laptop's screen of codes."""
