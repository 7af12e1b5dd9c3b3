"""The machine that the server runs on: its ports, addresses, data folder and console."""
