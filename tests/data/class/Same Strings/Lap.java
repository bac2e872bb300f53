package hu.suli;

public class Lap {
    static boolean same(String one, String other) {
        return one == other;
    }

    public static void main(String[] args) {
        System.out.println(same("C", "C"));
    }
}
