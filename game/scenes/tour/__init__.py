"""The solo player's screens: the tour of duty, the ladder of aces, and medals."""
