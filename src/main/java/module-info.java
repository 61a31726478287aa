/**
 * STK's sampling criteria and kriging, with a Bayesian optimiser and an emulator for costly
 * functions.
 */
// Hipparchus, jHDF and Commons Math are automatic modules.
@SuppressWarnings({"requires-automatic", "requires-transitive-automatic"})
module org.stk4j {
  requires transitive hipparchus.core;
  requires transitive org.jspecify;
  requires com.github.albfernandez.juniversalchardet;
  requires com.google.gson;
  requires io.jhdf;
  requires jdk.management;
  requires org.apache.commons.compress;
  requires org.apache.commons.csv;
  requires org.apache.commons.numbers.core;
  requires org.apache.commons.numbers.gamma;
  requires org.apache.commons.statistics.distribution;
  requires org.dhatim.fastexcel.reader;
  requires owasp.encoder;

  // What jHDF needs, and cannot ask for itself.
  requires com.ning.compress.lzf;
  requires org.apache.commons.lang3;
  requires org.slf4j;

  // For the Commons Math adapters and the command line only.
  requires static commons.math3;
  requires static info.picocli;
  requires static me.tongfei.progressbar;

  exports org.stk4j.distrib;
  exports org.stk4j.emulator;
  exports org.stk4j.golden;
  exports org.stk4j.interop;
  exports org.stk4j.io;
  exports org.stk4j.kriging;
  exports org.stk4j.numerics;
  exports org.stk4j.optim;
  exports org.stk4j.pareto;
  exports org.stk4j.reliability;
  exports org.stk4j.report;
  exports org.stk4j.sampcrit;
  exports org.stk4j.sampling;
  exports org.stk4j.surrogate;
  exports org.stk4j.testfun;

  opens org.stk4j.io to
      com.google.gson;
  opens org.stk4j.io.models to
      com.google.gson;
  opens org.stk4j.surrogate.fit to
      com.google.gson;
  opens org.stk4j.report to
      com.google.gson;
}
