#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    string topSuit, topRank, suit, rank;
    int stuck = 0;
    cin >> topSuit >> topRank;
    while (cin >> suit >> rank) {
        if ((suit == topSuit) != (rank == topRank)) {
            topSuit = suit;
            topRank = rank;
        } else {
            stuck++;
        }
    }
    cout << stuck << endl;
}
