package org.stk4j.numerics;

/** Invalid input, with the mnemonic that ends STK's error identifier for the same fault. */
public class StkException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  private final String mnemonic;

  /**
   * Creates the exception; its message is {@code cause} followed by the mnemonic.
   *
   * @param mnemonic for example {@code IncorrectSize}
   * @param cause what is wrong, naming the argument
   */
  public StkException(String mnemonic, String cause) {
    super(cause + " (" + mnemonic + ")");
    this.mnemonic = mnemonic;
  }

  /** Returns the mnemonic, for example {@code IncorrectSize}. */
  public String mnemonic() {
    return mnemonic;
  }

  /**
   * Returns whether the arguments were well formed, but this model cannot be fitted to these data:
   * its system is singular, or the points are repeated or too few. Another model may succeed.
   */
  public boolean isNumericalFailure() {
    return switch (mnemonic) {
      case "SingularSystem", "DuplicatedRows", "NotEnoughObservations", "AlgorithmFailure" -> true;
      default -> false;
    };
  }
}
