using System;

class Program {
    static void Main() {
        string top = Console.ReadLine(), card;
        int stuck = 0;
        while ((card = Console.ReadLine()) != null) {
            if (card[0] == top[0]) top = card; else stuck++;
        }
        Console.WriteLine(stuck);
    }
}
