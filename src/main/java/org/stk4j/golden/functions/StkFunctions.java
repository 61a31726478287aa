package org.stk4j.golden.functions;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The functions that can be called by their STK names. */
public final class StkFunctions {
  private static final List<StkFunction> ALL = families();

  private StkFunctions() {}

  private static List<StkFunction> families() {
    List<StkFunction> all = new ArrayList<>();
    all.addAll(CriteriaFunctions.all());
    all.addAll(DistribFunctions.all());
    all.addAll(KrigingFunctions.all());
    all.addAll(SamplingFunctions.all());
    all.addAll(ParetoFunctions.all());
    all.addAll(TestFunFunctions.all());
    all.addAll(RbfFunctions.all());
    return List.copyOf(all);
  }

  /** Returns every function. */
  public static List<StkFunction> all() {
    return ALL;
  }

  /** Returns the function with this STK name, such as {@code stk_predict}, or this short name. */
  public static StkFunction named(String name) {
    return find(name)
        .orElseThrow(() -> new IllegalArgumentException("no function is named " + name));
  }

  /** As {@link #named}, but empty if there is none. */
  public static Optional<StkFunction> find(String name) {
    String wanted = name.toLowerCase(Locale.ROOT);
    return ALL.stream()
        .filter(function -> wanted.equals(function.name()) || wanted.equals(shortName(function)))
        .findFirst();
  }

  /** Returns the name without STK's affixes: {@code ei}, {@code predict}, {@code relik}. */
  public static String shortName(StkFunction function) {
    return function.name().replaceAll("^stk_(sampcrit_|param_(?=relik))?|_eval$", "");
  }
}
