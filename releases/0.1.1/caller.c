/* The declarations that ninefold.h gained in this release, each with its type or its value. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ninefold.h"

#define SAME(name, value) typedef char name##_is_as_released[name == (value) ? 1 : -1]

SAME(NINEFOLD_UNDECIDED, 4);
SAME(NINEFOLD_MISTAKES, 5);
SAME(NINEFOLD_ERROR_OPTION, -5);
SAME(NINEFOLD_ERROR_UNFINISHED, -6);

/* Callers make the buffer, so its size and the places of its fields are promised too. */
struct Released {
  char *text;
  size_t capacity;
  size_t len;
  void *(*resize)(void *, size_t);
};
#define FIELD(name) \
  typedef char name##_stays[offsetof(NinefoldBuffer, name) == offsetof(struct Released, name) ? 1 : -1]

FIELD(text);
FIELD(capacity);
FIELD(len);
FIELD(resize);
typedef char size_stays[sizeof(struct NinefoldBuffer) == sizeof(struct Released) ? 1 : -1];

NinefoldBuffer buffer;
char **text = &buffer.text;
size_t *capacity = &buffer.capacity, *len = &buffer.len;
void *(**resize)(void *, size_t) = &buffer.resize;

typedef int Job(const char *, size_t, const char *, NinefoldBuffer *);

Job *solve_json = ninefold_solve_json;
Job *count_json = ninefold_count_json;
Job *candidates_json = ninefold_candidates_json;
Job *check_json = ninefold_check_json;
Job *verify_json = ninefold_verify_json;
Job *hint_json = ninefold_hint_json;
Job *explain_json = ninefold_explain_json;
Job *rate_json = ninefold_rate_json;
Job *picture_json = ninefold_picture_json;
int (*generate_json)(const char *, NinefoldBuffer *) = ninefold_generate_json;

/* Each option is still taken, and each member of a result is still there. */

static int faults;

static void expect(int status, int released, const char *options, const char *members) {
  char name[32], quoted[36];
  int used;
  if (status != released) faults += fprintf(stderr, "%s: status %d, %s\n", options, status, buffer.text);
  for (; sscanf(members, "%31s%n", name, &used) == 1; members += used) {
    sprintf(quoted, "\"%s\":", name);
    if (!strstr(buffer.text, quoted)) faults += fprintf(stderr, "%s: %s is gone\n", options, name);
  }
}

/* These take the options as bare JSON, which saves escaping its quotes. */
#define ASK(job, puzzle, status, members, ...) \
  expect(job(puzzle, sizeof puzzle, #__VA_ARGS__, &buffer), status, #__VA_ARGS__, members)
#define MAKE(members, ...) expect(generate_json(#__VA_ARGS__, &buffer), 0, #__VA_ARGS__, members)

#define PUZZLE "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define NEARLY "...678912...195348.98342567.597614234268.3791713924856961537284287419635345286179"
#define SMALL "12343412........"

int main(void) {
  buffer.resize = realloc;
  ASK(solve_json, "id,grid\n7," PUZZLE, 0, "puzzle solution status other",
      {"input_format": "csv", "column": "grid", "timeout": 60});
  ASK(count_json, SMALL, 0, "count limit_reached", {"size": 4, "boxes": [2, 2], "rules": ["diagonal"], "limit": 2});
  ASK(candidates_json, SMALL, 1, "candidates status", {"size": 4});
  ASK(verify_json, SMALL, 5, "status cells", {"size": 4, "answer": "1234341221434312"});
  ASK(check_json, PUZZLE, 5, "clues minimal redundant mistakes view faulty doubtful unfinished mistake_sentences",
      {"entries": "r1c3=2", "marking": "full", "limit": 5, "view": true});
  ASK(hint_json, PUZZLE, 0, "degree steps next technique houses", {"techniques": "human", "show": "technique"});
  ASK(hint_json, NEARLY, 0, "placements view hardness look area sequence idea outline picture after",
      {"all": true, "only": ["hidden-single"], "view": true});
  ASK(explain_json, NEARLY, 0, "summary passages steps view",
      {"entries": "r1c1=5", "marking": "auto", "techniques": "explainer", "resume": true, "unfold": true, "view": true});
  ASK(explain_json, NEARLY, 0, "trace", {"compact": true});
  ASK(rate_json, PUZZLE, 0, "rating pearl diamond level hardest techniques", {"up_to": 5});
  ASK(picture_json, PUZZLE, 0, "size mark_size lines squares decorations digit given highlights marks",
      {"entries": "r1c3=4", "marking": "partial"});
  ASK(picture_json, ".Shape~4x4.Cage~3~R1C1~R1C2", 0, "symbols under over margins rules",
      {"marks": ["12", "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""]});
  MAKE("puzzle solution clues rating level",
       {"count": 2, "seed": "text", "skip": 1, "difficulty": "easy", "clues": [36, 40], "symmetry": "half-turn"});
  MAKE("position", {"seed": 1, "rating": [2.6, 4], "requires": ["pointing"], "position": true, "effort": 100000});
  MAKE("puzzle", {"seed": 1, "size": 4, "boxes": [2, 2], "rules": ["killer"], "timeout": 60});
  free(buffer.text);
  return faults != 0;
}
