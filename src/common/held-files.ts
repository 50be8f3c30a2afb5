/** Scanners, indexers and OneDrive open fresh files for moments. Together, these waits are about a second. */
const waitsMs = [10, 20, 40, 80, 150, 300, 400];

export class HeldFileError extends Error {
  constructor(file: string, cause: NodeJS.ErrnoException) {
    const orForbidden = cause.code === 'EBUSY' ? '' : ', or you may not change it';
    super(`Another program holds ${file} open${orForbidden} (${cause.code}). Close it there, and try again.`, {
      cause,
    });
  }
}

/** Windows denies a rename over an open file as it denies one without the right, and WSL passes that on. */
function isHeld(error: unknown): error is NodeJS.ErrnoException {
  const { code = '', syscall = '' } = error as NodeJS.ErrnoException;
  return code === 'EBUSY' || (['EPERM', 'EACCES'].includes(code) && ['rename', 'unlink'].includes(syscall));
}

/** Repeats an action while another program holds `file`, for a short while. */
export function whenFree<T>(file: string, action: () => T): T {
  for (let tries = 0; ; tries++) {
    try {
      return action();
    } catch (error) {
      if (!isHeld(error)) throw error;
      if (tries === waitsMs.length) throw new HeldFileError(file, error);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waitsMs[tries]);
    }
  }
}
