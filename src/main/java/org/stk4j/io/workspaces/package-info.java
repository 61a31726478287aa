/** The formats in which MATLAB and Octave save a workspace, and the values that they hold. */
@NullMarked
package org.stk4j.io.workspaces;

import org.jspecify.annotations.NullMarked;
