int fits(char s, char r, char ts, char tr) { return (s == ts) != (r == tr); }
