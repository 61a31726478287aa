package org.stk4j.numerics.kernels;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/** The one decision on {@link Math#fma}, which is a thousand times slower without CPU support. */
public final class Fma {
  /** Whether {@link #mulAdd} rounds once. */
  public static final boolean FUSED = inHardware();

  private Fma() {}

  /** Returns {@code a * b + c}, fused where the processor does that. */
  public static double mulAdd(double a, double b, double c) {
    return FUSED ? Math.fma(a, b, c) : a * b + c;
  }

  private static boolean inHardware() {
    try {
      HotSpotDiagnosticMXBean vm =
          ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      return Boolean.parseBoolean(vm.getVMOption("UseFMA").getValue());
    } catch (RuntimeException | LinkageError notHotSpot) {
      return false;
    }
  }
}
