"""The solo player's war: a tour of duty, the ladder of aces and the scenarios' medals."""
