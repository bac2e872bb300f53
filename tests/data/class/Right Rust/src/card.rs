pub fn fits(card: &str, top: &str) -> bool {
    (card[..1] == top[..1]) != (card[2..] == top[2..])
}
