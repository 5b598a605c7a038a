// A small ecology game, a word count and a search tree.

namespace dice {
  uint64 state = 7;
  uint roll(uint sides = 6) {
    state = state * 6364136223846793005 + 1442695040888963407;
    return uint(state >> 33) % sides;
  }
}

enum Mood { Idle, Hunting, Fleeing = 4 }
const int side = 60;
funcdef bool Test(const Animal@);

class Vector {
  float x, y;
  Vector() { x = y = 0; }
  Vector(float a, float b) { x = a; y = b; }
  Vector opSub(const Vector &in other) const { return Vector(x - other.x, y - other.y); }
  Vector opMul(float scale) const { return Vector(x * scale, y * scale); }
  Vector &opAddAssign(const Vector &in other) { x += other.x; y += other.y; return this; }
  double square() const { return x ** 2 + y ** 2; }
}

interface Actor { void act(array<Animal@> &herd); }

abstract class Animal : Actor {
  Vector place(dice::roll(side), dice::roll(side));
  Animal@ rival;
  int energy = 30;
  protected Mood mood = Idle;

  Animal@ nearest(array<Animal@> &herd, Test@ test) {
    Animal@ best = null;
    double least = 150;
    for (uint i = 0; i < herd.length(); ++i) {
      if (herd[i] is this || !test(herd[i])) continue;
      auto distance = (herd[i].place - place).square();
      if (distance < least) { least = distance; @best = herd[i]; }
    }
    return best;
  }

  void act(array<Animal@> &herd) {
    switch (mood) {
    case Hunting: place += (rival.place - place) * 0.4f; break;
    case Fleeing: place += (place - rival.place) * 0.1f; energy--; break;
    default: place += Vector(int(dice::roll(3)) - 1, int(dice::roll(3)) - 1);
    }
  }
}

final class Fox : Animal {
  void act(array<Animal@> &herd) override {
    @rival = nearest(herd, function(other) { return cast<const Fox>(other) is null; });
    mood = rival is null ? Idle : Hunting;
    Animal::act(herd);
    if (rival !is null && (rival.place - place).square() < 1) { rival.energy = 0; energy += 6; }
    energy -= 2;
  }
}

class Hare : Animal {
  private bool threatens(const Animal@ other) const { return cast<const Fox>(other) !is null; }
  void act(array<Animal@> &herd) override {
    @rival = nearest(herd, Test(this.threatens));
    mood = rival is null ? Idle : Fleeing;
    Animal::act(herd);
  }
}

class Node {
  string key;
  Node@ left, right;
  Node(const string &in word) { key = word; }
}

Node@ insert(Node@ node, const string &in word) {
  if (node is null) return Node(word);
  if (word < node.key) @node.left = insert(node.left, word);
  else if (word != node.key) @node.right = insert(node.right, word);
  return node;
}

void measure(const Node@ node, int &out depth) {
  int a = 0, b = 0;
  if (node.left !is null) measure(node.left, a);
  if (node.right !is null) measure(node.right, b);
  depth = 1 + (a > b ? a : b);
}

void play() {
  array<Animal@> herd = {Fox(), Hare(), Hare()};
  int turn = 0;
  do {
    while (herd.length() < 40) {
      if (dice::roll() == 0) herd.insertAt(0, Fox());
      else herd.insertLast(Hare());
    }
    for (int i = herd.length() - 1; i >= 0; i--) {
      herd[i].act(herd);
      if (herd[i].energy <= 0) herd.removeAt(i);
    }
  } while (++turn < 300);
  print("survivors: " + herd.length());
}

void main(const string &in text) {
  play();
  dictionary counts = {{"the", 0}, {"and", 0}};
  Node@ root;
  string[]@ lines = text.split("\n");
  for (uint i = 0; i < 6000; i++) {
    string[]@ words = lines[i].split(" ");
    for (uint j = 0; j < words.length(); j++) {
      string word = words[j].substr(0, words[j].findFirstOf(",.;!?"));
      if (word.isEmpty()) continue;
      counts[word] = counts.exists(word) ? int(counts[word]) + 1 : 1;
      if (j & 1 == 0) @root = insert(root, word);
    }
  }
  array<string> keys = counts.getKeys();
  array<int> tallies(1500);
  for (uint i = 0; i < tallies.length(); i++) tallies[i] = int(counts[keys[i]]);
  tallies.sortDesc();
  int depth;
  measure(root, depth);
  keys.resize(20);
  keys.sortAsc();
  print(join(keys, " ") + formatInt(tallies[0], "", 8) + formatFloat(depth / 3.0, "", 8, 2));
}
