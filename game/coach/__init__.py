"""What one pilot can learn from a finished battle. Each remark is drawn from its record."""
