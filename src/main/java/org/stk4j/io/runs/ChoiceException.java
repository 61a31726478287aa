package org.stk4j.io.runs;

/** A refusal that the caller can settle by a choice, which each interface spells in its own way. */
public final class ChoiceException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** What the caller can choose. */
  public enum Choice {
    /** The names of the inputs and the response. */
    COLUMNS,
    /** To change the problem that a run table records. */
    AMEND,
    /** To copy a table's experiments into a new run table. */
    START
  }

  private final Choice choice;

  ChoiceException(Choice choice, String message) {
    super(message);
    this.choice = choice;
  }

  /** The choice that the message ends by asking for. */
  public Choice choice() {
    return choice;
  }
}
