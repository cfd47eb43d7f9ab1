"""Playtests: AI duels by the thousand, their statistics and their reports."""
