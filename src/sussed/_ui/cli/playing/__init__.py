"""What a player uses: advice, the assistant, reviews, and games that sussed hosts."""
