"""Builds the engines as libraries, for a download or for a browser."""
