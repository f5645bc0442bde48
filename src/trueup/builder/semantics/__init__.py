"""What things are: controls, landmarks, headings and lists."""
