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
}
