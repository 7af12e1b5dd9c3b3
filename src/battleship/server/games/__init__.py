"""The games that are being played: kept in memory, stored, pushed, and attended to."""
