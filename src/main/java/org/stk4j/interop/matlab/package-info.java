/** The Java side of the drop-in functions for Octave and MATLAB. Not API. */
@NullMarked
package org.stk4j.interop.matlab;

import org.jspecify.annotations.NullMarked;
