package org.stk4j.optim.space;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.stk4j.numerics.kernels.Rows;
import org.stk4j.optim.Parameter;

/**
 * Reads a requirement such as {@code a+b+c=1}, {@code 2*(a-1)<=b/3} or {@code 0<a<b}. A sum is held
 * as a weight for each parameter, and then a constant.
 */
public final class LinearSyntax {
  private static final Pattern NUMBER = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
  private static final List<String> RELATIONS = List.of("<=", ">=", "==", "=", "<", ">");
  private static final int DEEPEST = 100;

  /** The gap that a strict inequality keeps, as a share of its terms' largest sizes. */
  private static final double STRICT = 1e-9;

  private final String text;
  private final List<Parameter> parameters;
  private final int dim;
  private final StringBuilder tidy = new StringBuilder();
  private final List<Linear> rows = new ArrayList<>();
  private String rest;

  /** Reads the text, or throws an {@link IllegalArgumentException} that names its fault. */
  public LinearSyntax(String text, List<Parameter> parameters) {
    this.text = text;
    this.parameters = parameters;
    dim = parameters.size();
    rest = text.strip();
    double[] left = sum(0);
    do {
      String relation =
          RELATIONS.stream()
              .filter(this::take)
              .findFirst()
              .orElseThrow(() -> expected("+, -, *, /, =, <= or >="));
      double[] right = sum(0);
      rows.add(relation.startsWith(">") ? row(right, relation, left) : row(left, relation, right));
      left = right;
    } while (!rest.isEmpty());
  }

  /** One for each relation in the text. */
  public List<Linear> rows() {
    return rows;
  }

  /** The text without its spacing. */
  public String tidy() {
    return tidy.toString();
  }

  private Linear row(double[] less, String relation, double[] more) {
    double[] sum = plus(less, -1, more);
    int[] indices = IntStream.range(0, dim).filter(j -> sum[j] != 0).toArray();
    if (indices.length == 0 || !Arrays.stream(sum).allMatch(Double::isFinite)) {
      throw invalid("each relation needs a parameter, and finite numbers");
    }
    double size = 0;
    for (int j : indices) {
      Parameter parameter = parameters.get(j);
      if (!parameter.levels().isEmpty() || parameter.condition().isPresent()) {
        throw invalid(parameter.name() + " is categorical or conditional, so it has no number");
      }
      size += Math.abs(sum[j]) * Math.max(-parameter.lower(), parameter.upper());
    }
    double gap = relation.endsWith("=") ? 0 : STRICT * size;
    return new Linear(indices, Rows.of(sum, indices), -sum[dim] - gap, relation.startsWith("="));
  }

  private double[] sum(int depth) {
    double[] sum = product(depth);
    for (int sign = sign(); sign != 0; sign = sign()) {
      sum = plus(sum, sign, product(depth));
    }
    return sum;
  }

  private double[] product(int depth) {
    double[] product = factor(depth);
    while (true) {
      boolean divides = take("/");
      if (!divides && !take("*")) {
        return product;
      }
      double[] next = factor(depth);
      if (isConstant(next)) {
        product = times(divides ? 1 / next[dim] : next[dim], product);
      } else if (isConstant(product) && !divides) {
        product = times(product[dim], next);
      } else {
        throw invalid("it is not linear; multiply a ratio out, as in a<=2*b");
      }
    }
  }

  private double[] factor(int depth) {
    if (depth > DEEPEST) {
      throw invalid("it is nested too deeply");
    }
    double[] single = new double[dim + 1];
    Matcher number = NUMBER.matcher(rest);
    int digits = number.lookingAt() ? number.end() : 0;
    // A name may hold spaces, digits and signs, so the longest that fits is meant.
    int named =
        IntStream.range(0, dim)
            .filter(
                j ->
                    parameters.get(j).name().length() >= digits
                        && startsWithWord(parameters.get(j).name()))
            .boxed()
            .max(Comparator.comparingInt(j -> parameters.get(j).name().length()))
            .orElse(-1);
    if (named >= 0 && take(parameters.get(named).name())) {
      single[named] = 1;
      return single;
    } else if (digits > 0 && take(number.group())) {
      single[dim] = Double.parseDouble(number.group());
      return single;
    } else if (take("(")) {
      double[] inner = sum(depth + 1);
      if (!take(")")) {
        throw expected("a closing bracket");
      }
      return inner;
    }
    int sign = sign();
    if (sign == 0) {
      throw expected("a number or one of " + parameters.stream().map(Parameter::name).toList());
    }
    return times(sign, factor(depth + 1));
  }

  private boolean startsWithWord(String name) {
    return rest.startsWith(name) && !rest.substring(name.length()).matches("(?Us)\\w.*");
  }

  private int sign() {
    return take("+") ? 1 : take("-") ? -1 : 0;
  }

  private boolean take(String token) {
    boolean found = rest.startsWith(token);
    if (found) {
      tidy.append(token);
      rest = rest.substring(token.length()).strip();
    }
    return found;
  }

  private boolean isConstant(double[] sum) {
    return Arrays.stream(sum, 0, dim).allMatch(weight -> weight == 0);
  }

  private static double[] times(double factor, double[] sum) {
    return plus(new double[sum.length], factor, sum);
  }

  private static double[] plus(double[] sum, double factor, double[] other) {
    return IntStream.range(0, sum.length).mapToDouble(j -> sum[j] + factor * other[j]).toArray();
  }

  private IllegalArgumentException expected(String what) {
    return invalid("expected " + what + (rest.isEmpty() ? " at its end" : " at '" + rest + "'"));
  }

  private IllegalArgumentException invalid(String problem) {
    return new IllegalArgumentException("Requirement '" + text + "': " + problem);
  }
}
