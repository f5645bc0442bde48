"""Opening a suite that was released, and verifying its checksums."""
