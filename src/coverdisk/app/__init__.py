"""Games in play, and the sentences that players read. Shared by both front ends."""
