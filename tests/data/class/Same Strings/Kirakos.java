package hu.suli;

import java.util.Scanner;

public class Kirakos {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String topSuit = in.next(), topRank = in.next();
        int stuck = 0;
        while (in.hasNext()) {
            String suit = in.next(), rank = in.next();
            if (Lap.same(suit, topSuit) != Lap.same(rank, topRank)) {
                topSuit = suit;
                topRank = rank;
            } else {
                stuck++;
            }
        }
        System.out.println(stuck);
    }
}
