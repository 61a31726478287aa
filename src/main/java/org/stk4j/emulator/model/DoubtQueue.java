package org.stk4j.emulator.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.stk4j.emulator.data.Settings;
import org.stk4j.emulator.data.TrueValue;

/**
 * Picks, from a set of points, those whose true values would make the model sure of them all. The
 * most doubtful comes first, as its value settles many of the others.
 */
public final class DoubtQueue {
  private record Entry(int index, double doubt) {}

  private final Settings settings;
  private final List<double[]> points;
  private final PriorityQueue<Entry> queue =
      new PriorityQueue<>(
          Comparator.comparingDouble(Entry::doubt).reversed().thenComparingInt(Entry::index));

  /** The points lie in the domain; {@code answers} holds the present answer for each. */
  public DoubtQueue(Settings settings, List<double[]> points, List<Answer> answers) {
    this.settings = settings;
    this.points = points;
    for (int i = 0; i < points.size(); i++) {
      if (!answers.get(i).isSure()) {
        queue.add(new Entry(i, answers.get(i).doubt()));
      }
    }
  }

  /** The next points to call, one for each worker at most; none when no doubt is left. */
  public List<double[]> next(FunctionModel model) {
    List<double[]> chosen = new ArrayList<>();
    List<Entry> postponed = new ArrayList<>();
    FunctionModel believer = model;
    while (chosen.size() < settings.workers() && !queue.isEmpty()) {
      Entry entry = queue.remove();
      double[] x = points.get(entry.index());
      double[] unit = settings.box().toUnit(x);
      // Doubts mostly fall as the model learns, so only the head of the queue is asked again.
      Answer answer = believer.at(unit);
      if (answer.isSure()) {
        if (!chosen.isEmpty()) {
          postponed.add(entry);
        }
      } else if (!queue.isEmpty() && answer.doubt() < queue.element().doubt() - 0.05) {
        queue.add(new Entry(entry.index(), answer.doubt()));
      } else {
        chosen.add(x);
        if (chosen.size() < settings.workers() && believer.valueModel() != null) {
          // The kriging believer (Ginsbourger et al., 2010) keeps the next choice away.
          believer = believer.with(new TrueValue(x, unit, answer.belief().mean()));
        }
      }
    }
    queue.addAll(postponed);
    return chosen;
  }
}
