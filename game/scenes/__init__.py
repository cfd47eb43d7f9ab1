"""The screens of the game, and the manager that runs them."""
