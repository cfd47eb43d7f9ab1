"""The workshop: invent an aircraft, playtest it, and fly it."""
