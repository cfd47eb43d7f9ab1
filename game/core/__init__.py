"""The rules. Standard library only; `resolve`, `view` and `preview` are the ways in."""
