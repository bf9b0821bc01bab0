/* One round of President, in C for the sake of training speed.
 *
 * presi_desktop/rules is the authority: tests/bots/test_simulator.py holds this to it move for
 * move. A card is rank * 4 + suit, as there. simulator.py defines the RULE_ and input numbers.
 */
#include <stdint.h>
#include <string.h>

enum { EIGHT = 8, JACK = 11, TWO = 15, JOKER = 16, CLUB_THREE = 12, SPADE_THREE = 15 };
enum { JOKER_CARD = 64, CARD_KINDS = 65, SEATS = 10, LONGEST = 20, MOST_MOVES = 4096 };
enum { PASS, PLAY, DISCARD, GIVE };

/* A rule is a number: a switch or a count, or the position of its value among the option's. */
#define RULE(name) (t->rule[RULE_##name])
enum { TWOS_CLEAR = 0, TWOS_LOW = 2, EQUAL_NO = 0, EQUAL_SKIPS = 2, FREE = 0, ONE_LAP = 2 };

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

typedef struct {
    uint8_t kind, size, rank, is_run, cards[LONGEST]; /* cards are sorted */
} Move;

typedef struct {
    int giver, receiver, count, is_trade;
} Debt;

typedef struct {
    int rule[RULE_COUNT], players, later_round, last_places[SEATS];
    uint8_t held[SEATS][CARD_KINDS], of_rank[SEATS][JOKER + 1];
    uint8_t unshown[JOKER + 1]; /* cards not yet played, by rank */
    int counts[SEATS], places[SEATS], turn, owner; /* -1 for nobody */
    Move top;                                      /* of size 0 after a clear */
    int streak, locked, lock[4], revolution, jacks, opening;
    int waiting[SEATS], waiters, passed; /* passed: a bit for each seat */
    Debt debts[4];
    int debtors;
} Table;

typedef struct {
    int count;
    Move move[MOST_MOVES];
} Moves;

static inline int is_reversed(const Table *t) { return t->revolution != t->jacks; }

static inline int strength(const Table *t, int rank, int reverse) {
    if (rank == JOKER) return 13;
    int step = RULE(twos) == TWOS_LOW ? (rank == TWO ? 0 : rank - 2) : rank - 3;
    return reverse ? 12 - step : step;
}

static inline int rank_at(const Table *t, int step) {
    return RULE(twos) == TWOS_LOW ? (step ? step + 2 : TWO) : step + 3;
}

static inline int twos_to_clear(const Table *t, int size) {
    return RULE(twos_needed) == 0 ? size : RULE(twos_needed) == 2 ? 1 : MAX(1, size - 1);
}

static inline int twos_clear(const Table *t, int reverse) {
    return RULE(twos) == TWOS_CLEAR && !reverse;
}

static inline int count_rank(const Move *m, int rank) {
    int found = 0;
    for (int i = 0; i < m->size; i++) found += m->cards[i] >> 2 == rank;
    return found;
}

/* table.c */
void begin(Table *t);
void apply(Table *t, int seat, const Move *m);
int rivals_of(const Table *t, int seat, int *seats);
int answerers(const Table *t, int seat, int *seats);
int clears(const Table *t, int seat, const Move *m);
int skips(const Table *t, const Move *m);
int locks(const Table *t, const Move *m);
int revolts(const Table *t, const Move *m);
int turns_jacks(const Table *t, const Move *m);

/* listing.c */
void list_moves(const Table *t, int seat, Moves *out);

/* features.c: each writes rows, and returns how many */
int table_rows(const Table *t, int seat, int16_t *rows);
int move_rows(const Table *t, int seat, const Move *m, int16_t *rows);
