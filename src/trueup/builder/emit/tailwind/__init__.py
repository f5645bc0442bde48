"""Tailwind: elements as utility classes, on its own scale."""
