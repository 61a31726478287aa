package org.stk4j.kriging.covariance;

import static org.stk4j.numerics.kernels.Arguments.require;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.stk4j.kriging.Covariance;
import org.stk4j.numerics.StkException;

/**
 * Reads a covariance's name, such as {@code stk_expcov_iso[1] * (periodic(12.0)[0] + periodic)}.
 */
public final class Expression {
  private static final Pattern TOKEN = Pattern.compile("[+*,()\\[\\]]|[^+*,()\\[\\]\\s]+");

  /** Bounds the depth of recursion too. */
  private static final int MOST_TOKENS = 4000;

  private final String text;
  private final List<Covariance> known;
  private final Deque<String> tokens = new ArrayDeque<>();

  private Expression(String text, List<Covariance> known) {
    this.text = text;
    this.known = known;
    TOKEN
        .matcher(text)
        .results()
        .limit(MOST_TOKENS + 1)
        .forEach(token -> tokens.add(token.group()));
    require(
        tokens.size() <= MOST_TOKENS,
        "the covariance's name has more than " + MOST_TOKENS + " words and signs");
  }

  /** Returns the covariance that the text makes of the known ones. */
  public static Covariance parse(String text, List<Covariance> known) {
    Expression expression = new Expression(text, known);
    Covariance covariance = expression.sum();
    if (!expression.tokens.isEmpty()) {
      throw expression.expected("+ or *");
    }
    return covariance;
  }

  private Covariance sum() {
    Covariance sum = product();
    while (take("+")) {
      sum = sum.plus(product());
    }
    return sum;
  }

  private Covariance product() {
    Covariance product = factor();
    while (take("*")) {
      product = product.times(factor());
    }
    return product;
  }

  private Covariance factor() {
    Covariance factor = take("(") ? closed(sum(), ")") : word();
    while (take("[")) {
      IntStream.Builder columns = IntStream.builder();
      do {
        columns.add(number(Integer::valueOf, "a column's number"));
      } while (take(","));
      factor = closed(factor.on(columns.build().toArray()), "]");
    }
    return factor;
  }

  private Covariance word() {
    for (Covariance covariance : known) {
      if (take(covariance.name())) {
        return covariance.equals(Covariance.PERIODIC) && take("(")
            ? closed(Covariance.periodic(number(Double::valueOf, "a period")), ")")
            : covariance;
      }
    }
    String word = tokens.isEmpty() ? text : tokens.getFirst();
    String within = word.equals(text) ? "" : " in '" + text + "'";
    throw new StkException(
        "InvalidArgument", "unknown covariance '" + word + "'" + within + "; known are " + known);
  }

  private <T> T number(Function<String, T> parser, String what) {
    try {
      T number = parser.apply(tokens.isEmpty() ? "" : tokens.getFirst());
      tokens.removeFirst();
      return number;
    } catch (NumberFormatException notANumber) {
      throw expected(what);
    }
  }

  private Covariance closed(Covariance inside, String bracket) {
    if (!take(bracket)) {
      throw expected(bracket);
    }
    return inside;
  }

  private boolean take(String token) {
    return token.equals(tokens.peekFirst()) && tokens.remove(token);
  }

  private StkException expected(String what) {
    String where = tokens.isEmpty() ? "at its end" : "before '" + tokens.getFirst() + "'";
    return new StkException(
        "InvalidArgument", "the covariance '" + text + "' needs " + what + " " + where);
  }
}
