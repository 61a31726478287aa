package org.stk4j.golden.functions;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.stk4j.io.Matrix;
import org.stk4j.io.Variables;
import org.stk4j.numerics.kernels.Shapes;
import org.stk4j.sampling.Box;
import org.stk4j.sampling.DesignCriteria;
import org.stk4j.sampling.Distances;
import org.stk4j.sampling.Sampling;
import org.stk4j.sampling.Scaling;

/** STK's deterministic designs, distances and scalings, by their STK names. */
final class SamplingFunctions {
  private SamplingFunctions() {}

  static List<StkFunction> all() {
    return List.of(
        design("regulargrid", "", SamplingFunctions::regularGrid),
        design("halton_rr2", "", in -> Sampling.haltonRr2(in.integer("n"), designBox(in))),
        design(
            "sobol",
            ", do_skip",
            in -> Sampling.sobol(in.integer("n"), designBox(in), isSet(in, "do_skip"))),
        design("olhs", ", permut, extended", SamplingFunctions::olhs),
        StkFunction.of(
            "stk_sampling_vdc_rr2",
            "n, j",
            in -> Variables.empty().with("x", Sampling.vdcRr2(in.integer("n"), in.integer("j")))),
        StkFunction.of(
            "stk_is_lhs",
            "x, box",
            in -> Variables.empty().with("ok", Sampling.isLhs(x(in), box(in, "box")) ? 1 : 0)),
        StkFunction.of("stk_dist", "x, y, pairwise", SamplingFunctions::dist),
        StkFunction.of("stk_gpquadform", "x, y, rx, ry", SamplingFunctions::gpQuadForm),
        StkFunction.of("stk_mindist", "x", SamplingFunctions::minDist),
        StkFunction.of("stk_filldist", "x, box, y", SamplingFunctions::fillDist),
        StkFunction.of("stk_filldist_exact", "x, box", in -> exactFill(in, "box")),
        StkFunction.of("stk_filldist_discretized", "x, y", SamplingFunctions::discreteFill),
        StkFunction.of(
            "stk_phipcrit",
            "x, p",
            in -> Variables.empty().with("d", DesignCriteria.phipCrit(x(in), in.scalar("p", 50)))),
        StkFunction.of(
            "stk_maxabscorr",
            "x",
            in -> Variables.empty().with("mac", DesignCriteria.maxAbsCorr(x(in)))),
        StkFunction.of("stk_boundingbox", "x", SamplingFunctions::boundingBox),
        StkFunction.of("stk_normalize", "x, box", SamplingFunctions::normalize),
        StkFunction.of(
            "stk_rescale",
            "x, box1, box2",
            in -> scaled(Scaling.rescale(x(in), box(in, "box1"), box(in, "box2")))));
  }

  private static StkFunction design(
      String name, String moreInputs, Function<Variables, double[][]> points) {
    return StkFunction.of(
        "stk_sampling_" + name,
        "n, dim, box" + moreInputs,
        in -> Variables.empty().with("x", points.apply(in)));
  }

  private static double[][] regularGrid(Variables in) {
    if (in.get("n").size() == 1) {
      return Sampling.regularGrid(in.integer("n"), designBox(in));
    }
    return Sampling.regularGrid(integers(in, "n"), designBox(in));
  }

  private static double[][] olhs(Variables in) {
    int n = in.integer("n");
    boolean extended = isSet(in, "extended");
    Box box =
        in.isGiven("box")
            ? box(in, "box")
            : Box.cube(
                in.isGiven("dim") ? in.integer("dim") : Sampling.olhsDim(n, extended), -1, 1);
    int[] permut = Arrays.stream(integers(in, "permut")).map(level -> level - 1).toArray();
    return Sampling.olhs(n, box, permut, extended);
  }

  private static Variables dist(Variables in) {
    double[][] y = in.matrix(in.isGiven("y") ? "y" : "x");
    return isSet(in, "pairwise")
        ? Variables.empty().with("d", Distances.distPairwise(x(in), y))
        : Variables.empty().with("d", Distances.dist(x(in), y));
  }

  private static Variables gpQuadForm(Variables in) {
    return Variables.empty()
        .with("q", Distances.gpQuadForm(x(in), in.matrix("y"), in.matrix("rx"), in.matrix("ry")));
  }

  private static Variables minDist(Variables in) {
    double[][] x = x(in);
    return Variables.empty()
        .with("d", x.length < 2 ? Matrix.column() : Matrix.column(DesignCriteria.minDist(x)));
  }

  /** STK takes any second argument of two rows for a box. */
  private static Variables fillDist(Variables in) {
    if (!in.isGiven("y") || in.get("y").rows() == 2) {
      return exactFill(in, in.isGiven("y") ? "y" : "box");
    }
    return discreteFill(in);
  }

  private static Variables exactFill(Variables in, String boxName) {
    return fill(DesignCriteria.fillDist(x(in), box(in, boxName)));
  }

  private static Variables discreteFill(Variables in) {
    return fill(DesignCriteria.fillDistDiscretized(x(in), in.matrix("y")));
  }

  private static Variables fill(DesignCriteria.Fill fill) {
    return Variables.empty().with("fd", fill.fd()).with("ymax", Matrix.row(fill.ymax()));
  }

  private static Variables boundingBox(Variables in) {
    Box box = Box.bounding(x(in));
    return Variables.empty().with("b", new double[][] {box.lower(), box.upper()});
  }

  private static Variables normalize(Variables in) {
    return scaled(
        in.isGiven("box") ? Scaling.normalize(x(in), box(in, "box")) : Scaling.normalize(x(in)));
  }

  private static Variables scaled(Scaling.Scaled scaled) {
    return Variables.empty()
        .with("y", scaled.y())
        .with("a", Matrix.row(scaled.a()))
        .with("b", Matrix.row(scaled.b()));
  }

  private static double[][] x(Variables in) {
    return in.matrix("x");
  }

  private static Box designBox(Variables in) {
    if (in.isGiven("box")) {
      return box(in, "box");
    }
    return Box.unit(in.isGiven("dim") ? in.integer("dim") : 1);
  }

  /** The named box, or else the unit cube of the points {@code x}. */
  private static Box box(Variables in, String name) {
    if (!in.isGiven(name)) {
      return Box.unit(in.get("x").columns());
    }
    double[][] corners = in.matrix(name);
    Shapes.requireRows(name, corners, 2);
    return Box.of(corners[0], corners[1]);
  }

  private static int[] integers(Variables in, String name) {
    return Arrays.stream(in.vector(name))
        .mapToInt(value -> Variables.empty().with(name, value).integer(name))
        .toArray();
  }

  private static boolean isSet(Variables in, String name) {
    return in.scalar(name, 0) != 0;
  }
}
