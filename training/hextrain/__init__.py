"""Trains the engine's network by self-play."""
