package org.stk4j.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.stk4j.io.Variables;

/**
 * One job, timed in stk4j and in its peers on the same inputs.
 *
 * @param inputs the workspace that every side starts from; in Python each variable is a 2-d array
 * @param ours unpacks the inputs, untimed, and returns the call to time
 */
record Race(
    String name,
    Supplier<Variables> inputs,
    Function<Variables, Supplier<Object>> ours,
    List<Peer> peers) {

  static Race of(
      String name, Supplier<Variables> inputs, Function<Variables, Supplier<Object>> ours) {
    return new Race(name, inputs, ours, List.of());
  }

  /** Adds STK, which we aim to beat {@code target} times; only {@code timed} is timed. */
  Race stk(double target, String setup, String timed) {
    return with(new Peer("STK", Peer.Language.OCTAVE, target, setup, timed));
  }

  /** Adds a Python peer; {@code setup} holds its imports. */
  Race python(String peer, double target, String setup, String timed) {
    return with(new Peer(peer, Peer.Language.PYTHON, target, setup, timed));
  }

  private Race with(Peer peer) {
    List<Peer> more = new ArrayList<>(peers);
    more.add(peer);
    return new Race(name, inputs, ours, more);
  }
}
