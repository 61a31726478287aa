/** Files: tables, MATLAB workspaces and saved models. */
@NullMarked
package org.stk4j.io;

import org.jspecify.annotations.NullMarked;
