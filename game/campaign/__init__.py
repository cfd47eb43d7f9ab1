"""The standing war: pilots' records, and the steps before and after a mission."""
