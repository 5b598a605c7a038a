/* Usage: program SEED WIDTH HEIGHT
   Generate a road network on a grid, and print the results of several
   optimization problems on it.  */

#include "driver.h"
#include "lemon/dijkstra.h"
#include "lemon/network_simplex.h"
#include "lemon/preflow.h"
#include "lemon/smart_graph.h"

using graph_type = lemon::SmartGraph;
using edge_map = graph_type::EdgeMap<int>;

struct road_network
{
  graph_type graph;
  edge_map lengths{ graph }, capacities{ graph };

  road_network (int width, int height);
  void add_road (int from, int to);

  graph_type::Node
  pick_node () const
  {
    return graph.nodeFromId (lrand48 () % graph.nodeNum ());
  }
};

void
road_network::add_road (int from, int to)
{
  auto edge = graph.addEdge (graph.nodeFromId (from), graph.nodeFromId (to));
  lengths[edge] = 10 + lrand48 () % 990;
  capacities[edge] = 20 + lrand48 () % 80;
}

road_network::road_network (int width, int height)
{
  for (int node = 0; node < width * height; node++)
    {
      graph.addNode ();
      if (node % width)
        add_road (node - 1, node);
      if (node >= width && lrand48 () % 5)
        add_road (node - width, node);
      if (node > width && lrand48 () % 4 == 0)
        add_road (node - width - 1, node);
    }
}

static void
print_routes (const road_network &roads)
{
  lemon::Dijkstra<graph_type, edge_map> search (roads.graph, roads.lengths);
  for (int i = 0; i < 40; i++)
    {
      auto source = roads.pick_node (), target = roads.pick_node ();
      CHECK (search.run (source, target));
      printf ("distance %d\n", search.dist (target));
    }
}

static void
print_maximum_flows (const road_network &roads)
{
  for (int i = 0; i < 10; i++)
    {
      auto source = roads.pick_node (), target = roads.pick_node ();
      CHECK (source != target);
      lemon::Preflow<graph_type, edge_map> flow (roads.graph, roads.capacities,
                                                 source, target);
      flow.run ();
      printf ("flow %d\n", flow.flowValue ());
    }
}

static void
print_transport_cost (const road_network &roads)
{
  graph_type::NodeMap<int> supplies (roads.graph, 0);
  for (int i = 0; i < 500; i++)
    {
      supplies[roads.pick_node ()] += 10;
      supplies[roads.pick_node ()] -= 10;
    }
  lemon::NetworkSimplex<graph_type> simplex (roads.graph);
  simplex.costMap (roads.lengths).upperMap (roads.capacities);
  CHECK (simplex.supplyMap (supplies).run () == simplex.OPTIMAL);
  printf ("cost %d\n", simplex.totalCost ());
}

int
main (int argc, char **argv)
{
  CHECK (argc == 4);
  srand48 (atoi (argv[1]));
  const road_network roads (atoi (argv[2]), atoi (argv[3]));

  print_routes (roads);
  print_maximum_flows (roads);
  print_transport_cost (roads);
  return 0;
}
