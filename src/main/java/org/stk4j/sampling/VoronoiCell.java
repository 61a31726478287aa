package org.stk4j.sampling;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.stk4j.numerics.kernels.Products;

/**
 * A box around a site, cut down by one bisector after another.
 *
 * <p>Every vertex lies on exactly d facets and has d neighbours, one across from each facet. Where
 * more facets meet, as on a grid, several vertices coincide, so ties need no special case.
 */
final class VoronoiCell {
  private final double[] site;
  private final int dim;

  /** A vertex that is no farther than this beyond a bisector is on it, to rounding. */
  private final double tolerance;

  private final PriorityQueue<Vertex> byDistance =
      new PriorityQueue<>((a, b) -> Double.compare(b.squaredDistance, a.squaredDistance));

  /** Facets have random names, so that the xor of some names identifies that set of facets. */
  private final SplittableRandom names = new SplittableRandom(0);

  private double floor = -1;

  private static final class Vertex {
    final double[] x;
    final long[] facets;
    final Vertex[] neighbours;
    final double squaredDistance;
    boolean isCutOff;

    Vertex(double[] x, long[] facets, double[] site) {
      this.x = x;
      this.facets = facets;
      neighbours = new Vertex[x.length];
      squaredDistance = Products.squaredDistance(x, site);
    }
  }

  /** One end of an edge whose other end is not known yet. */
  private record OpenEdge(Vertex vertex, int slot) {}

  /** The box runs from the origin to {@code widths}. */
  VoronoiCell(double[] site, double[] widths) {
    this.site = site;
    dim = site.length;
    tolerance = 0x1p-47 * Math.sqrt(Products.squaredDistance(widths, new double[dim]));
    long[] sides = names.longs(2L * dim).toArray();
    Vertex[] corners = new Vertex[1 << dim];
    for (int corner = 0; corner < corners.length; corner++) {
      double[] x = new double[dim];
      long[] facets = new long[dim];
      for (int j = 0; j < dim; j++) {
        int side = corner >> j & 1;
        x[j] = side * widths[j];
        facets[j] = sides[2 * j + side];
      }
      corners[corner] = new Vertex(x, facets, site);
    }
    for (int corner = 0; corner < corners.length; corner++) {
      for (int j = 0; j < dim; j++) {
        corners[corner].neighbours[j] = corners[corner ^ 1 << j];
      }
      byDistance.add(corners[corner]);
    }
  }

  /** The vertex farthest from the site, if beyond a squared distance that never decreases. */
  double @Nullable [] farthestBeyond(double squaredDistance) {
    floor = squaredDistance;
    while (!byDistance.isEmpty() && byDistance.element().isCutOff) {
      byDistance.remove();
    }
    Vertex farthest = byDistance.peek();
    return farthest != null && farthest.squaredDistance > floor ? farthest.x : null;
  }

  /** Cuts off what is nearer to {@code other}, if the farthest vertex is. Returns whether it is. */
  boolean cutFarthest(double[] other) {
    double slack = tolerance * Math.sqrt(Products.squaredDistance(site, other));
    Vertex farthest = byDistance.element();
    if (!(excess(farthest, other) > slack)) {
      return false;
    }
    long facet = names.nextLong();
    Map<Long, OpenEdge> openEdges = new HashMap<>();
    List<Vertex> cutOff = new ArrayList<>();
    farthest.isCutOff = true;
    cutOff.add(farthest);
    for (int i = 0; i < cutOff.size(); i++) {
      Vertex outside = cutOff.get(i);
      double beyond = excess(outside, other);
      for (int slot = 0; slot < dim; slot++) {
        Vertex neighbour = outside.neighbours[slot];
        if (neighbour.isCutOff) {
          continue;
        }
        double excess = excess(neighbour, other);
        if (excess > slack) {
          neighbour.isCutOff = true;
          cutOff.add(neighbour);
        } else {
          double share = excess >= 0 ? 0 : excess / (excess - beyond);
          joinAlongFacet(shortenEdge(outside, slot, share, facet), slot, openEdges);
        }
      }
    }
    return true;
  }

  /** How far a vertex is beyond the bisector, times the distance between the two sites. */
  private double excess(Vertex vertex, double[] other) {
    double sum = 0;
    for (int j = 0; j < dim; j++) {
      sum += (other[j] - site[j]) * ((vertex.x[j] - site[j]) + (vertex.x[j] - other[j]));
    }
    return sum / 2;
  }

  /** Ends an edge on the new facet, {@code share} of the way from its kept end. */
  private Vertex shortenEdge(Vertex outside, int slot, double share, long facet) {
    Vertex kept = outside.neighbours[slot];
    double[] x = new double[dim];
    for (int j = 0; j < dim; j++) {
      x[j] = kept.x[j] + share * (outside.x[j] - kept.x[j]);
    }
    Vertex vertex = new Vertex(x, outside.facets.clone(), site);
    vertex.facets[slot] = facet;
    vertex.neighbours[slot] = kept;
    int back = 0;
    while (kept.neighbours[back] != outside) {
      back++;
    }
    kept.neighbours[back] = vertex;
    if (vertex.squaredDistance > floor) {
      byDistance.add(vertex);
    }
    return vertex;
  }

  /** Two new vertices are neighbours if they share all their facets but one. */
  private void joinAlongFacet(Vertex vertex, int facetSlot, Map<Long, OpenEdge> openEdges) {
    long all = 0;
    for (long facet : vertex.facets) {
      all ^= facet;
    }
    for (int slot = 0; slot < dim; slot++) {
      if (slot != facetSlot) {
        Long shared = all ^ vertex.facets[slot];
        OpenEdge open = openEdges.remove(shared);
        if (open == null) {
          openEdges.put(shared, new OpenEdge(vertex, slot));
        } else {
          vertex.neighbours[slot] = open.vertex;
          open.vertex.neighbours[open.slot] = vertex;
        }
      }
    }
  }
}
