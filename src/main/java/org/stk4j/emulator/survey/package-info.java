/** The true calls that an emulator chooses before its first answer. */
@NullMarked
package org.stk4j.emulator.survey;

import org.jspecify.annotations.NullMarked;
