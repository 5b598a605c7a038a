// Creatures that wander, rest and keep a tally, for a number of frames.
object "Application" {
  herd = [];
  tally = {};
  frame = 0;

  state "main" {
    for (i = 0; i < 60; i++) herd.push(spawn("Creature").place(i));
    state = "running";
  }

  state "running" {
    places = [];
    foreach (creature in herd) {
      key = "cell " + Math.floor(creature.x / 10);
      tally[key] = tally.has(key) ? tally[key] + 1 : 1;
      places.push(creature.x);
    }
    places.sort(null);
    Console.print(places[30] + " " + tally.count);
    if (++frame == 200) Application.exit();
  }
}

object "Creature" {
  public x = 0;
  energy = 0;

  state "main" {
    x = Math.abs(x + (energy * 37) % 11 - 5);
    if (--energy <= 0) state = "resting";
  }
  state "resting" {
    energy += 3;
    if (energy > 10 + x % 7) state = "main";
  }
  fun place(n) { x = n * 7; energy = n % 13; return this; }
}
