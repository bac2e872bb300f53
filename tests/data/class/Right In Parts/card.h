int fits(char s, char r, char ts, char tr);
