package org.stk4j.golden.functions;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The functions that can be called by their STK names. */
public final class StkFunctions {
  private static final Pattern AFFIXES =
      Pattern.compile("^stk_(sampcrit_|param_(?=relik))?|_eval$");

  private StkFunctions() {}

  /** Each family is made only once it is reached, since making all takes a tenth of a command. */
  private static Stream<StkFunction> functions() {
    return Stream.<Supplier<List<StkFunction>>>of(
            CriteriaFunctions::all,
            DistribFunctions::all,
            KrigingFunctions::all,
            SamplingFunctions::all,
            ParetoFunctions::all,
            TestFunFunctions::all,
            RbfFunctions::all)
        .flatMap(family -> family.get().stream());
  }

  /** Returns every function. */
  public static List<StkFunction> all() {
    return functions().toList();
  }

  /** Returns the function with this STK name, such as {@code stk_predict}, or this short name. */
  public static StkFunction named(String name) {
    return find(name)
        .orElseThrow(() -> new IllegalArgumentException("no function is named " + name));
  }

  /** As {@link #named}, but empty if there is none. */
  public static Optional<StkFunction> find(String name) {
    String wanted = name.toLowerCase(Locale.ROOT);
    return functions()
        .filter(function -> wanted.equals(function.name()) || wanted.equals(shortName(function)))
        .findFirst();
  }

  /** Returns the name without STK's affixes: {@code ei}, {@code predict}, {@code relik}. */
  public static String shortName(StkFunction function) {
    return AFFIXES.matcher(function.name()).replaceAll("");
  }
}
