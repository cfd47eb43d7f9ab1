"""A battle in progress: seats, who writes next, sealed orders, the record and saves."""
