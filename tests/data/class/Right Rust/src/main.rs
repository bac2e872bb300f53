mod card;

fn main() {
    let cards: Vec<String> = std::io::stdin().lines().map_while(Result::ok).collect();
    let (mut top, mut stuck) = (&cards[0], 0);
    for next in &cards[1..] {
        if card::fits(next, top) { top = next } else { stuck += 1 }
    }
    println!("{stuck}");
}
