"""The server to which phones connect. It knows links and requests, and nothing of the game."""
