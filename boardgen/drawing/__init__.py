"""Shapes, text and pictures as one small scene, with a PDF and an SVG back end."""
